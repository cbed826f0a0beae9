package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies a class of this name and package. A student's own takes its place. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  public Pair(K key, V value) {
    super(key, value);
  }
}
