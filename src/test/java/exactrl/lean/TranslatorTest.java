package exactrl.lean;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.claim.language.Sort;
import exactrl.claim.language.TypedStatement;
import exactrl.define.TextDefinition;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lean checks proofs, but not that a statement is the one that was meant. These tests do. */
class TranslatorTest {
  private static Needs.Partial translate(String text, Numbers numbers) {
    Definition definition =
        TextDefinition.named("f")
            .argument(Sort.SCALAR, "a", "b")
            .argument(Sort.VECTOR, "v")
            .argument(Sort.MATRIX, "P")
            .argument(Sort.STATE, "x")
            .argument(Sort.COUNT, "t")
            .argument(Sort.BOOLEAN, "p", "q")
            .value(text)
            .compile(Catalog.standard());
    TypedStatement trees = TextDefinition.trees(definition).orElseThrow();
    Callees callees = new Callees(new LeanFile("Test", "test"), numbers);
    return new Translator(callees, definition.parameters(), trees, call -> {})
        .partial(trees.conclusion());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a - b - a | ((a' - b') - a')
          a < b <= a | ((a' < b') ∧ (b' ≤ a'))
          a > b or a >= b | ((a' > b') ∨ (a' ≥ b'))
          not p implies a != b | ((¬ (p' = true)) → (¬ (a' = b')))
          p == q | ((p' = true) ↔ (q' = true))
          x == 5 | ((Fin.val x') = (5 : Nat))
          v * P == v | (∀ (i : Fin n), (((vecMul v' P') i) = (v' i)))
          P / a | (fun (i : Fin n) (j : Fin n) => ((P' i j) / a'))
          exists(a -> v[a] < b) | (∃ a_0' : Fin n, ((v' a_0') < b'))
          argmin(y -> v[y]) | (argmaxOver (elements : List (Fin n)) (fun (y' : Fin n) => -(v' y')))
          meanFieldMap(mass = P[x], P0 = P, P1 = P, priority = v, alpha = a, steps = t) \
          | (meanFieldIterate (meanFieldMap P' P' v' a') t' (P' x'))
          """)
  void keepsTheMeaning(String text, String lean) {
    assertThat(translate(text, Numbers.EXACT).term(), is(lean));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a / b == 0.1 | (((Double.divide a' b') == (0.1 : Float)) = true)
          min(a, l1Norm(v)) | (Double.min a' (Double.l1Norm v'))
          """)
  void usesTheOperationsOfDoubles(String text, String lean) {
    assertThat(translate(text, Numbers.DOUBLE).term(), is(lean));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          v[x] / a | ""
          v[2] | ((2 : Nat) < n)
          p or v[t] > 0 | (¬ (p' = true) → (t' < n))
          if p then v[t] else a | ((p' = true) → (t' < n))
          sum(k in t -> v[k]) | (∀ k' ∈ (List.range t'), (k' < n))
          sum(k in t - 1 -> a) | (0 ≤ ((Int.ofNat t') - (Int.ofNat (1 : Nat))))
          """)
  void saysWhereThereIsAValue(String text, String needs) {
    assertThat(String.join(" ", translate(text, Numbers.EXACT).needs()), is(needs));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          if p then a else sqrt(a) | sqrt
          exp(a) | exp
          with(r = fold(y, c = 0, d = 0 -> c = a, d = b) -> r.c + 1) | compound
          """)
  void refusesWhatTheLibraryLacks(String text, String named) {
    Refusal refusal = assertThrows(Refusal.class, () -> translate(text, Numbers.EXACT));
    assertThat(refusal.getMessage(), containsString(named));
  }
}
