package exactrl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ParallelTest {
  @Test
  void resultsKeepTheOrderOfTheTasksThoughTheFirstEndsLast() {
    CompletableFuture<String> last = new CompletableFuture<>();
    assertEquals(
        List.of("waited", "1", "true"),
        Parallel.map(
            2, 3, i -> i == 0 ? last.join() : i == 1 ? "1" : "" + last.complete("waited")));
    assertEquals(List.of(), Parallel.map(2, 0, i -> i));
  }

  @Test
  void aFailureIsThrownAsItIsWithoutWaitingForEarlierTasks() {
    CompletableFuture<Integer> slow = new CompletableFuture<>();
    IllegalStateException failure = new IllegalStateException("the disk is full");
    assertSame(
        failure,
        assertThrows(
            IllegalStateException.class,
            () ->
                Parallel.map(
                    2,
                    2,
                    i -> {
                      if (i == 1) {
                        throw failure;
                      }
                      return slow.join();
                    })));
    slow.complete(0);
  }
}
