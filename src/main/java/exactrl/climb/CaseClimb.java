package exactrl.climb;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.cases.CaseNumbers;
import exactrl.cases.Inputs;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Domain;
import exactrl.catalog.Value;
import exactrl.field.Doubles;
import exactrl.symbolic.BeyondReach;
import exactrl.tape.Course;
import exactrl.tape.Graph;
import exactrl.tape.Recorder;
import exactrl.tape.Signs;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link Climb} from one case of a definition. It keeps the case's sizes and its decisions. */
public record CaseClimb(
    Definition definition, Profile profile, Inputs inputs, Climb.Measure measure) {
  /** Operations for each of the two phases. */
  private static final int WORK = 2_000_000;

  /** A case in the domain and the profile; empty if the climb found none, or cannot be made. */
  public Optional<Arguments<BigRational>> from(
      Arguments<BigRational> start, int maxSteps, long seed) {
    return from(start, maxSteps, Climb.ROUNDS, seed);
  }

  /** The same with fewer rounds of {@link QuietMoves}, which take most of a short climb's time. */
  public Optional<Arguments<BigRational>> from(
      Arguments<BigRational> start, int maxSteps, int rounds, long seed) {
    List<Definition.Body> requirements =
        Stream.concat(
                definition.domain().requirements().stream(),
                profile.requirements(definition.parameters()).stream())
            .map(Domain.Requirement::test)
            .toList();
    double[] reals = CaseNumbers.reals(start).stream().mapToDouble(Doubles::nearest).toArray();
    try {
      return Space.of(requirements, start, profile.dyadic() ? Inputs.DOUBLE : inputs)
          .flatMap(space -> climb(space, reals, maxSteps, rounds, seed))
          .filter(found -> profile.admits(definition.parameters(), found))
          .filter(definition.domain()::contains);
    } catch (UnsupportedOperationException | BeyondReach | LimitExceededException noTape) {
      return Optional.empty();
    }
  }

  private Optional<Arguments<BigRational>> climb(
      Space space, double[] start, int maxSteps, int rounds, long seed) {
    Graph graph = new Graph(space.names());
    var answers = Recorder.answersAt(graph, start);
    Course course = Recorder.course(definition.body(), space, graph, answers);
    Map<TapeNode, Integer> required = new HashMap<>();
    for (Definition.Body test : definition.domain().tests()) {
      Course met = Recorder.course(test, space, graph, answers);
      if (met.result().equals(Optional.of(new Value.Flag<TapeNode>(true)))) {
        required.putAll(Course.both(required, met.realSigns()));
      }
    }
    // The terrain solves linear equations itself. An estimate is too coarse to confirm one.
    required.entrySet().removeIf(each -> each.getKey().linear && each.getValue() == Signs.ZERO);
    List<Tape.Output> outputs = course.outputsAgainst(course).orElse(List.of());
    // Without an end to its range, a real stays about as large as the case's largest.
    double reach = 2 * Math.max(1, Arrays.stream(start).map(Math::abs).max().orElse(0));
    if (outputs.isEmpty() || Double.isInfinite(reach)) {
      return Optional.empty();
    }
    Tape tape = new Tape(Course.both(required, course.realSigns()), course.comparisons(), outputs);
    int steps = Math.min(maxSteps, WORK / tape.size());
    int output = Math.floorMod(seed, outputs.size());
    Climb climb = new Climb(tape, output, new Terrain(space, reach), measure, start, seed);
    if (!climb.approach(steps / 4)) {
      return Optional.empty();
    }
    climb.roam(steps / 4);
    climb.align(steps, rounds);
    return Optional.of(climb.arguments());
  }
}
