package exactrl.certificate;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MdpCertificateTest {
  /**
   * State 1 absorbs, and pays 0. State 0 may stay for 0, leave for 1 or for 0, or stay for −1.
   * Staying keeps the gain and meets the bias equation, yet never collects the 1.
   */
  private static final Mdp MODEL =
      Mdp.of(
          List.of(
              EXACT.matrixOf("1 0", "0 1", "0 1", "1 0"),
              EXACT.matrixOf("0 1", "0 1", "0 1", "0 1")),
          EXACT.matrixOf("0 1 0 -1", "0 0 0 0"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 0 | 0 0  | 1 0 | 0 | -1 0 | holds
          0 0 | 0 0  | 1 0 | 0 | -1 0 | in state 0, the policy's action 0 misses the witness equation by 1
          2 0 | 0 0  | 0 0 | 0 | 0 0  | in state 0, action 1 beats the policy in the bias equation by 1
          3 0 | -1 0 | 0 0 | 0 | 0 0  | in state 0, action 1 beats the policy in the gain equation by 1
          1 0 | 1 0  | 1 0 | 0 | -1 0 | in state 0, the policy's action 1 misses the gain equation by 1
          1 0 | 1 1  | 0 0 | 0 | 0 0  | in state 1, the policy's action 0 misses the bias equation by 1
          1 0 | 0 0  | 1 0 | 1 | 0 0  | in state 1, the policy's action 0 misses the witness equation by 1
          1 0 | 0 0  | 1 0 | 2 | 1 0  | in state 0, action 0 beats the policy in the witness equation by 1
          1 0 | 0 0  | 2 1 | 1 | -1 0 | the least bias is 1, not 0
          4 0 | 0 0  | 1 0 | 0 | -1 0 | in state 0, there is no action 4
          1   | 0 0  | 1 0 | 0 | -1 0 | policy, gain, bias and witness need one entry for each state
          """)
  void eachConditionIsChecked(
      String policy, String gain, String bias, String offset, String witness, String verdict) {
    MdpCertificate certificate =
        new MdpCertificate(
            MODEL,
            Arrays.stream(policy.split(" ")).map(Integer::valueOf).toList(),
            vector(gain),
            vector(bias),
            Rationals.parse(offset),
            vector(witness));
    assertEquals(verdict, certificate.flaw().orElse("holds"));
  }

  @Test
  void anActionThatLosesOnGainMayWinOnBias() {
    // State 0 earns 1 a step by staying, or 10 once by leaving for a state that pays nothing.
    Mdp tempting =
        Mdp.of(
            List.of(EXACT.matrixOf("1 0", "0 1"), EXACT.matrixOf("0 1", "0 1")),
            EXACT.matrixOf("1 10", "0 0"));
    Vector<BigRational> zero = vector("0 0");
    assertEquals(
        Optional.empty(),
        new MdpCertificate(tempting, List.of(0, 0), vector("1 0"), zero, BigRational.ZERO, zero)
            .flaw());
  }

  private static Vector<BigRational> vector(String entries) {
    return EXACT.matrixOf(entries).row(0);
  }
}
