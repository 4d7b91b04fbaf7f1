package exactrl;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkTest {
  private final Work overdue = Work.within(Duration.ofSeconds(-1));

  @Test
  void theDeadlineHoldsInsideTheRunOnly() {
    assertThat(overdue.run(Work::mustStop), is(true));
    assertThat(Work.mustStop(), is(false));
    assertThat(Work.within(Duration.ofDays(1_000_000)).run(Work::mustStop), is(false));
  }

  @Test
  void workThatNeverHadToStopHasNotTimedOut() {
    overdue.run(() -> 1);
    assertThat(overdue.timedOut(), is(false));
    assertThat(overdue.run(() -> Work.ifInTime(() -> 1)), is(Optional.empty()));
    assertThat(overdue.timedOut(), is(true));
  }

  @Test
  void parallelTasksShareTheDeadline() {
    assertThat(overdue.run(() -> Parallel.map(3, 9, i -> Work.mustStop())), everyItem(is(true)));
    assertThrows(
        OutOfTimeException.class, () -> overdue.run(() -> Parallel.map(2, 2, i -> checked())));
  }

  @Test
  void theOutermostOpenStageIsTheCurrentOne() {
    Work work = Work.unlimited();
    List<Object> seen =
        work.run(
            () -> {
              try (Stage outer = Work.stage("outer", 10)) {
                outer.accept(3);
                outer.accept(4);
                Stage current = Work.stage("inner", () -> work.currentStage().orElseThrow());
                return List.<Object>of(current.name(), current.done());
              }
            });
    assertThat(seen, contains("outer", 7L));
    assertThat(work.currentStage(), is(Optional.empty()));
  }

  @Test
  void workThatSeesNoDeadlineIsAbandoned() {
    CompletableFuture<Integer> never = new CompletableFuture<>();
    assertThrows(OutOfTimeException.class, () -> overdue.runOrAbandon(never::join, Duration.ZERO));
    never.complete(0);
  }

  @Test
  void resultsAfterALateOneAreDropped() {
    assertThat(
        Work.untilLate(Stream.of(Optional.of(1), Optional.empty(), Optional.of(3))), contains(1));
    assertThrows(
        OutOfTimeException.class,
        () -> Work.untilLate(Stream.of(Optional.empty(), Optional.of(2))));
  }

  private static boolean checked() {
    Work.checkTime();
    return true;
  }
}
