package exactrl.io.document;

import exactrl.Labels;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What the files of one document held beside their numbers. It grows as the arrays are read. */
public final class Reading {
  private final Map<String, Set<String>> passedOver = new LinkedHashMap<>();
  private final Map<Integer, Axis> axesBySize = new HashMap<>();
  private Labels labels = Labels.NONE;

  public Reading() {}

  /** For each file, the parts of it that are not in the model. */
  public Map<String, Set<String>> passedOver() {
    return Collections.unmodifiableMap(passedOver);
  }

  public Labels labels() {
    return labels;
  }

  public void passOver(String file, String what) {
    passedOver.computeIfAbsent(file, name -> new LinkedHashSet<>()).add(what);
  }

  public void label(Labels found) {
    labels = found;
  }

  /** The vectors and square matrices of one size run over the same states. */
  public Axis states(int size) {
    return axesBySize.computeIfAbsent(size, Axis::new);
  }

  /** Lets the arrays that follow run over other states than those before. */
  public void forgetStates() {
    axesBySize.clear();
  }
}
