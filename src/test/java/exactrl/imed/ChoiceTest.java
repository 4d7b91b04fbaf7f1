package exactrl.imed;

import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.field.Rationals;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChoiceTest {
  @Test
  void everyLeastIndexIsAllowed() {
    assertEquals(new Choice(List.of(1), false), amongLogarithmsOf("3", "2", "5"));
    assertEquals(new Choice(List.of(1, 3), false), amongLogarithmsOf("3", "2", "5", "2"));
    // A tie that a later action beats is no tie.
    assertEquals(new Choice(List.of(2), false), amongLogarithmsOf("3", "3", "2"));
  }

  @Test
  void indicesTooCloseToOrderAreBothAllowedAndMarked() {
    String nearlyOne = "1." + "0".repeat(700) + "1";
    assertEquals(new Choice(List.of(0, 2), true), amongLogarithmsOf("1", "2", nearlyOne));
  }

  private static Choice amongLogarithmsOf(String... numbers) {
    return Choice.minimising(
        Stream.of(numbers).map(Rationals::parse).map(EXACT.logarithms()::ln).toList());
  }
}
