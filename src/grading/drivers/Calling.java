package knightpath;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Lists a student's Java methods, and calls the one that it is told to. See README.md. */
public final class Calling {
  /** The student's file for each top-level class. */
  private static final Map<String, String> FILES = new LinkedHashMap<>();
  private static final List<Method> METHODS = new ArrayList<>();

  static {
    try {
      for (String line : Files.readAllLines(Path.of("classes.txt"))) {
        FILES.put(line.split("\t")[0], line.split("\t")[1]);
      }
    } catch (IOException error) {
      throw new IllegalStateException(error);
    }
  }

  private Calling() {}

  /** Runs a solution that is a program. The argument is the class that has its `main`. */
  public static void main(String[] arguments) throws ReflectiveOperationException {
    load(FILES.get(arguments[0]));
    for (Method method : METHODS) {
      if (!method.getName().equals("main") || !Modifier.isStatic(method.getModifiers()))
        continue;
      try {
        method.invoke(null, (Object) new String[0]);
        return;
      } catch (InvocationTargetException error) {
        String line = replyAt("", "", error.getCause().getStackTrace()).split(" ")[1];
        System.err.println(error.getCause() + " (line " + line + ")");
        System.exit(1);
      }
    }
    throw new NoSuchMethodException("static void main(String[])");
  }

  static String answer(String question) {
    String[] words = question.split(" ");
    try {
      if (words[0].equals("load"))
        return load(question.substring("load ".length()));
      return "returned " + (words[0].equals("list") ? list() : call(words));
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      return raised(error.getCause());
    } catch (NoSuchMethodException error) {
      return "lacks 0 There is no constructor that can be used: " + error.getMessage();
    } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
      return raised(error);
    }
  }

  private static String load(String file) {
    for (String name : FILES.keySet()) {
      try {
        if (FILES.get(name).equals(file))
          addMethods(Class.forName(name, false, Calling.class.getClassLoader()));
      } catch (ClassNotFoundException error) {
        // The function does not need it, so it was not compiled.
      }
    }
    return "returned";
  }

  private static void addMethods(Class<?> type) {
    // Each process must list them in the same order.
    Map<String, Method> methods = new TreeMap<>();
    Map<String, Class<?>> nested = new TreeMap<>();
    for (Method method : type.getDeclaredMethods()) methods.put(method.toString(), method);
    for (Class<?> each : type.getDeclaredClasses()) nested.put(each.getName(), each);
    for (Method method : methods.values()) {
      method.setAccessible(true);
      if (!method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
        METHODS.add(method);
    }
    for (Class<?> each : nested.values()) addMethods(each);
  }

  private static String list() {
    List<Object> all = new ArrayList<>();
    for (Method method : METHODS) {
      Class<?> owner = method.getDeclaringClass();
      StringBuilder parameters = new StringBuilder();
      for (Class<?> type : method.getParameterTypes()) parameters.append(kindOf(type));
      int modifiers = method.getModifiers();
      all.add(Map.<String, Object>of("file", fileOf(owner.getName()), "name",
          String.join(".", owner.getSimpleName(), method.getName()), "parameters", parameters,
          "isExported", !Modifier.isPrivate(modifiers), "isGuess",
          !Modifier.isStatic(modifiers) && constructorOf(owner) == null));
    }
    return asJson(all, 0);
  }

  private static char kindOf(Class<?> type) {
    if (isNumber(type))
      return 'n';
    if (type == boolean[][].class || type == int[][].class)
      return 'g';
    boolean isPair = type.isArray() ? isNumber(type.getComponentType())
                                    : type == List.class || type == ArrayList.class
            || constructorOf(type, int.class, int.class) != null;
    return isPair ? 'p' : 'x';
  }

  private static boolean isNumber(Class<?> type) {
    return type == int.class || type == Integer.class || type == long.class || type == Long.class;
  }

  private static Constructor<?> constructorOf(Class<?> type, Class<?>... parameters) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(parameters);
      return constructor.trySetAccessible() ? constructor : null;
    } catch (NoSuchMethodException error) {
      return null;
    }
  }

  private static String call(String[] words) throws ReflectiveOperationException {
    Method method = METHODS.get(Integer.parseInt(words[1]));
    Class<?>[] types = method.getParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; ++index) {
      String word = words[3 + index];
      arguments[index] = argument(types[index], word.substring(word.indexOf(':') + 1).split(","));
    }
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    Object owner = isStatic ? null : newObject(method.getDeclaringClass(), words[2]);
    Object value = method.invoke(owner, arguments);
    return value == null ? "" : asJson(value, 0);
  }

  /** As on a judge, each case gets a new object. */
  private static Object newObject(Class<?> type, String side) throws ReflectiveOperationException {
    if (constructorOf(type) != null)
      return constructorOf(type).newInstance();
    if (constructorOf(type, int.class) == null)
      throw new NoSuchMethodException(type.getSimpleName().concat("()"));
    return constructorOf(type, int.class).newInstance(Integer.parseInt(side));
  }

  private static Object argument(Class<?> type, String... parts)
      throws ReflectiveOperationException {
    if (type == long.class || type == Long.class)
      return Long.parseLong(parts[0]);
    if (isNumber(type))
      return (int) Long.parseLong(parts[0]);
    if (type.isArray()) {
      Class<?> itemType = type.getComponentType();
      Object array = Array.newInstance(itemType, parts.length);
      for (int index = 0; index < parts.length; ++index) {
        String part = parts[index];
        Array.set(
            array, index, itemType.isArray() ? row(itemType, part) : argument(itemType, part));
      }
      return array;
    }
    Object[] pair = {argument(int.class, parts[0]), argument(int.class, parts[1])};
    return type.isAssignableFrom(ArrayList.class)
        ? new ArrayList<>(Arrays.asList(pair))
        : constructorOf(type, int.class, int.class).newInstance(pair);
  }

  private static Object row(Class<?> type, String cells) {
    boolean[] flags = new boolean[cells.length()];
    int[] numbers = new int[cells.length()];
    for (int column = 0; column < flags.length; ++column) {
      flags[column] = cells.charAt(column) == '#';
      numbers[column] = flags[column] ? 1 : 0;
    }
    return type == int[].class ? numbers : flags;
  }

  /** What lies deep within a value is left out, since a node may lead back to itself. */
  private static String asJson(Object value, int depth) {
    if (value instanceof CharSequence) {
      return '"' + value.toString().replaceAll("\\s", " ").replaceAll("[\"\\\\]", "\\\\$0") + '"';
    }
    if (value instanceof Number || value instanceof Boolean)
      return value.toString();
    if (value == null || depth > 3)
      return "null";
    boolean isList = value instanceof Iterable || value.getClass().isArray();
    StringJoiner items =
        isList ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) items.add(asJson(item, depth + 1));
    } else if (isList) {
      for (int index = 0; index < Array.getLength(value); ++index) {
        items.add(asJson(Array.get(value, index), depth + 1));
      }
    } else {
      for (Map.Entry<?, ?> member : membersOf(value).entrySet()) {
        items.add(asJson(String.valueOf(member.getKey()), 0) + ": "
            + asJson(member.getValue(), depth + 1));
      }
    }
    return items.toString();
  }

  private static Map<?, ?> membersOf(Object value) {
    if (value instanceof Map)
      return (Map<?, ?>) value;
    Map<String, Object> members = new LinkedHashMap<>();
    for (Field field : value.getClass().getDeclaredFields()) {
      try {
        if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
          members.put(field.getName(), field.get(value));
      } catch (IllegalAccessException error) {
        throw new IllegalStateException(error);
      }
    }
    return members;
  }

  private static String raised(Throwable error) {
    String text = error.toString().replaceFirst("^java\\.\\w+\\.", "").replace('\t', ' ');
    return replyAt("raised", text, error.getStackTrace());
  }

  /** Null unless the class is the student's. */
  private static String fileOf(String className) {
    return FILES.get(className.split("\\$")[0]);
  }

  /** With the innermost line of the student's own. */
  static String replyAt(String word, String text, StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      String file = fileOf(frame.getClassName());
      if (file != null)
        return word + " " + Math.max(0, frame.getLineNumber()) + " " + text + "\t" + file;
    }
    return word + " 0 " + text;
  }
}
