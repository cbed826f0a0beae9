package knightpath;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Finds the function among a student's compiled classes, and calls it. */
public final class Calling {
  private static final String FILE = "Solution.java";

  /** How the loading went. If it is "ready", `call` may be used. */
  final String reply;
  private final String[] forms;
  private Method function;
  private String[] form;

  Calling(String usual, String forms, String name, boolean readsInput) {
    this.forms = forms.split("\\|");
    List<Method> fitting = studentsMethods();
    fitting.removeIf(method -> formFor(method) == null);
    TreeMap<String, Method> found =
        choose(fitting, name.isEmpty() ? usual : name, !name.isEmpty() || readsInput);
    if (found.size() == 1) {
      function = found.firstEntry().getValue();
      function.setAccessible(true);
      form = formFor(function);
      reply = "ready";
    } else {
      reply = found.isEmpty() ? "missing" : "several " + String.join(", ", found.keySet());
    }
  }

  /** Runs a solution that is a program, whatever its class is called. */
  public static void main(String[] arguments) throws Throwable {
    for (Method method : studentsMethods()) {
      if (!method.getName().equals("main") || !Modifier.isStatic(method.getModifiers()))
        continue;
      method.setAccessible(true);
      try {
        method.invoke(null, (Object) arguments);
        return;
      } catch (InvocationTargetException error) {
        System.err.println(
            error.getCause() + " (line " + studentsLine(error.getCause().getStackTrace()) + ")");
        System.exit(1);
      }
    }
    throw new NoSuchMethodException("static void main(String[])");
  }

  /** Asks the question that a program would read as this line. */
  String call(String line) {
    String[] numbers = line.split(" ");
    Class<?>[] types = function.getParameterTypes();
    Object[] parameters = new Object[form.length];
    for (int index = 0; index < form.length; ++index) {
      String places = form[index];
      long first = Long.parseLong(numbers[places.charAt(0) - '0']);
      long last = Long.parseLong(numbers[places.charAt(places.length() - 1) - '0']);
      parameters[index] =
          places.length() == 1 ? number(types[index], first) : pair(types[index], first, last);
    }
    try {
      Object value = function.invoke(newOwner(), parameters);
      return value == null ? "returned" : "returned " + asJson(value, 0);
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      return raised(error.getCause());
    } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
      return raised(error);
    }
  }

  /** As on a judge, each case gets a new object. */
  private Object newOwner() throws ReflectiveOperationException {
    if (Modifier.isStatic(function.getModifiers()))
      return null;
    Constructor<?> constructor = function.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static List<Method> studentsMethods() {
    List<Method> methods = new ArrayList<>();
    addMethods(new File("classes"), "", methods);
    return methods;
  }

  private static void addMethods(File folder, String prefix, List<Method> methods) {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory()) {
        if (!name.equals("knightpath"))
          addMethods(file, name + ".", methods);
        continue;
      }
      try {
        String plainName = name.substring(0, name.lastIndexOf('.'));
        Class<?> type = Class.forName(plainName, false, Calling.class.getClassLoader());
        if (type.isAnonymousClass() || type.isInterface())
          continue;
        for (Method method : type.getDeclaredMethods()) {
          if (!method.isSynthetic())
            methods.add(method);
        }
      } catch (ClassNotFoundException error) {
        throw new IllegalStateException(error);
      }
    }
  }

  private static boolean isNumber(Class<?> type) {
    return type == int.class || type == Integer.class || type == long.class || type == Long.class;
  }

  private static boolean isPair(Class<?> type) {
    return type.isArray() ? isNumber(type.getComponentType())
                          : type == List.class || type == ArrayList.class;
  }

  private static Object number(Class<?> type, long value) {
    if (type == long.class || type == Long.class)
      return value;
    return (int) value;
  }

  private static Object pair(Class<?> type, long x, long y) {
    if (!type.isArray())
      return new ArrayList<>(List.of((int) x, (int) y));
    Object pair = Array.newInstance(type.getComponentType(), 2);
    Array.set(pair, 0, number(type.getComponentType(), x));
    Array.set(pair, 1, number(type.getComponentType(), y));
    return pair;
  }

  /** The first of the problem's forms that the method takes, or null. */
  private String[] formFor(Method method) {
    Class<?>[] types = method.getParameterTypes();
    for (String each : forms) {
      String[] places = each.split(" ");
      boolean fits = places.length == types.length;
      for (int index = 0; fits && index < types.length; ++index) {
        fits = places[index].length() == 1 ? isNumber(types[index]) : isPair(types[index]);
      }
      if (fits)
        return places;
    }
    return null;
  }

  private static String fullName(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  /** By their full names. Of overloads, the one with the fewest parameters is the way in. */
  private static TreeMap<String, Method> choose(
      List<Method> fitting, String name, boolean byNameOnly) {
    Predicate<Method> couldBeIt = method
        -> !byNameOnly
        && method.getReturnType() != boolean.class && method.getReturnType() != void.class;
    List<Predicate<Method>> preferences = new ArrayList<>();
    preferences.add(method -> fullName(method).equals("Solution." + name));
    preferences.add(method -> fullName(method).equals(name) || method.getName().equals(name));
    preferences.add(method -> plain(method.getName()).equalsIgnoreCase(plain(name)));
    preferences.add(couldBeIt.and(method -> !Modifier.isPrivate(method.getModifiers())));
    preferences.add(couldBeIt);
    fitting.sort(Comparator.comparingInt(Method::getParameterCount));
    TreeMap<String, Method> found = new TreeMap<>();
    for (Predicate<Method> suits : preferences) {
      for (Method method : fitting) {
        if (suits.test(method))
          found.putIfAbsent(fullName(method), method);
      }
      if (!found.isEmpty())
        break;
    }
    return found;
  }

  private static String plain(String name) {
    return name.replace("_", "");
  }

  /** Anything that is no number, text or list is left as Java shows it. */
  private static String asJson(Object value, int depth) {
    if (value instanceof CharSequence) {
      return '"' + value.toString().replaceAll("\\s", " ").replaceAll("[\"\\\\]", "\\\\$0") + '"';
    }
    if (value == null || depth > 2)
      return String.valueOf(value);
    StringJoiner items = new StringJoiner(", ", "[", "]");
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) items.add(asJson(item, depth + 1));
    } else if (value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); ++index) {
        items.add(asJson(Array.get(value, index), depth + 1));
      }
    } else {
      return value.toString();
    }
    return items.toString();
  }

  private static String raised(Throwable error) {
    String text = error.toString().replaceFirst("^java\\.\\w+\\.", "");
    return "raised " + studentsLine(error.getStackTrace()) + " " + text;
  }

  /** The innermost line of the student's own, or 0. */
  static int studentsLine(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (FILE.equals(frame.getFileName()))
        return Math.max(0, frame.getLineNumber());
    }
    return 0;
  }
}
