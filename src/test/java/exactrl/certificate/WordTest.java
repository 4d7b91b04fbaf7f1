package exactrl.certificate;

import static exactrl.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.api.Test;

class WordTest {
  @Test
  void wordsDifferByAnyLetterOrRun() {
    assertNotEquals(Word.parse("0 1"), Word.parse("0 2"));
    assertNotEquals(Word.parse("0 1"), Word.parse("0 1^2"));
    assertEquals(Word.EMPTY, Word.parse("2").rest());
    assertArrayEquals(new int[] {1, 1, 2, 0, 0}, Word.parse("1^3 2 0^2").rest().letters());
  }

  @Test
  void whatIsNoWordOrTooLongIsRefused() {
    assertRefused(
        "expected a state, or a run such as 2^3, but found '1^0'", () -> Word.parse("1^0"));
    assertEquals(Word.MAX_LENGTH, Word.parse("0 1^19999").length());
    assertRefused(
        "the length of a word is 20,001; the limit is 20,000", () -> Word.parse("0 1^20000"));
  }

  @Test
  void aRunOfOneMayBeWrittenOutButNotALetter() {
    assertEquals(Word.parse("0"), Word.parse("0^1"));
    assertRefused("expected a state, or a run such as 2^3, but found 'a'", () -> Word.parse("a"));
    assertRefused("expected a state, or a run such as 2^3, but found '^2'", () -> Word.parse("^2"));
  }
}
