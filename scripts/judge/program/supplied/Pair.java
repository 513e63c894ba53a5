// JavaFX's Pair, which LeetCode supplies: a key and a value that cannot be changed.

package javafx.util;

public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
