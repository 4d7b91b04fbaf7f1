/**
 * Judges the log of a floating-point IMED-RL agent against exact arithmetic, step by step.
 *
 * <pre>{@code
 * static TraceAudit audit(Path log) {
 *   return TraceReader.read(log, TraceAuditor::new).result();
 * }
 * }</pre>
 *
 * <h2>Method</h2>
 *
 * <p>The audit streams the file. At each step it runs the agent's own code on pairs of doubles,
 * about 100 bits, whose error is bounded in advance: a sweep never widens the span of an error, so
 * errors only add up. Each index is then bracketed between the value and the tangent of a concave
 * function. If the stopping test, a comparison with μ or the order of the indices is closer than
 * these bounds, the step is done again in rationals.
 *
 * <p>Mistakes are tried in doubles and in both variants, on the first 100 wrong steps and the 200
 * right steps after the first of them. One is named if it would have logged those, with at most one
 * misfit for ten wrong steps, ties aside.
 *
 * <h2>Fragile steps</h2>
 *
 * <p>The bounds on rounding are doubled, since they are measured from our own run in doubles. On
 * four rooms after 1,000 steps, two values of q are in doubt within about 10⁻¹². An exact tie is
 * always in doubt, as a matrix product may sum two equal rows in different orders.
 *
 * <p>The logged phi must be within its bound of an iterate at which the stopping test is true or in
 * doubt. An index ln N must be that of an action whose q is within its bound of μ, or whose N·K is
 * lost when ln N is added; at least one is of the first kind. Any other index must be that of an
 * action whose q can be below another's, to the tolerance of a wrong index. The action must have a
 * least logged index, which can also be least when each index moves within its bound.
 */
@NullMarked
package exactrl.audit.trace;

import org.jspecify.annotations.NullMarked;
