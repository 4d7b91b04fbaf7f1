package exactrl;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.sameInstance;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Policy;
import exactrl.meanfield.Rmab;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeapTest {
  @Test
  void workPastTheHeapIsRefusedWithTheSizeThatWouldDo() {
    Limits.requireHeap("P", "this", Runtime.getRuntime().maxMemory() / 2.0);
    LimitExceededException refusal =
        assertThrows(LimitExceededException.class, () -> Limits.requireHeap("P", "this", 0x1p50));
    assertThat(refusal.getMessage(), containsString("P: this needs about 1,342,177,280 MiB"));
    assertThat(refusal.getMessage(), containsString("JAVA_TOOL_OPTIONS=-Xmx"));
  }

  /** Thirteen arms each land in state 1 with probability 2/3. */
  @Test
  void theEqualEntriesOfALongLawShareOneNumber() {
    Matrix<BigRational> coin = EXACT.matrix(Collections.nCopies(2, EXACT.vectorOf("1/3", "2/3")));
    Policy<BigRational> policy = new Policy.Index<>(EXACT.vectorOf("1", "0"), 4);
    List<BigRational> law =
        Rmab.rmabLaw(coin, coin, policy, Collections.nCopies(13, 0), 1).toList();
    for (int rank = 0; rank < law.size(); rank++) {
      int ones = Integer.bitCount(rank);
      assertThat(law.get(rank), is(Rationals.of(1L << ones, 1_594_323)));
      assertThat(law.get(rank), is(sameInstance(law.get((1 << ones) - 1))));
    }
  }
}
