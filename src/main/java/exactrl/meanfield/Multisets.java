package exactrl.meanfield;

import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ways to place n interchangeable arms on the states, numbered, each as its sorted states. */
final class Multisets {
  private final int states;
  private final List<List<Integer>> members = new ArrayList<>();

  /** At smaller·states + y: the multiset of n − 1 arms numbered smaller, with one more arm at y. */
  private final int[] grown;

  /** The one way to place no arm. */
  Multisets(int states) {
    this.states = states;
    members.add(List.of());
    grown = new int[0];
  }

  /** The ways to place one arm more. */
  Multisets(Multisets smaller) {
    states = smaller.states;
    grown = new int[smaller.size() * states];
    Map<List<Integer>, Integer> numbers = new HashMap<>();
    for (int i = 0; i < grown.length; i++) {
      List<Integer> member = new ArrayList<>(smaller.member(i / states));
      member.add(i % states);
      Collections.sort(member);
      grown[i] = numbers.computeIfAbsent(member, unused -> members.size());
      if (grown[i] == members.size()) {
        members.add(member);
      }
    }
  }

  int size() {
    return members.size();
  }

  List<Integer> member(int number) {
    return members.get(number);
  }

  int grow(int smaller, int state) {
    return grown[smaller * states + state];
  }

  /** At y·size + number: that multiset less an arm at y, or {@link Vector#NONE} if it has none. */
  int[] removals() {
    int[] removals = new int[states * size()];
    Arrays.fill(removals, Vector.NONE);
    for (int i = 0; i < grown.length; i++) {
      removals[i % states * size() + grown[i]] = i / states;
    }
    return removals;
  }
}
