/**
 * The IMED-RL agent and each of its steps, written once over any field.
 *
 * <pre>{@code
 * var agent = new ImedRl<>(Settings.of(Fields.EXACT, 2, 2), 42);
 * agent.reset(0);
 * agent.update(0, 0, Fields.EXACT.one(), 0);
 * List<Integer> actions = agent.allowedActions(0).actions();
 * }</pre>
 *
 * <h2>Comparing indices</h2>
 *
 * <p>In doubles, {@code play} rules most actions out by a lower bound, and an index is computed in
 * full when it is read. The bounds never change a result. A positive N·K always lifts the index at
 * least two ULPs above ln N, so that sum makes no tie.
 *
 * <p>In rationals, a comparison tightens both enclosures until it is decided. A tie is recognised
 * when both sides are the same maximisation, or when their maximisers are rational and the
 * logarithms cancel.
 */
@NullMarked
package exactrl.imed;

import org.jspecify.annotations.NullMarked;
