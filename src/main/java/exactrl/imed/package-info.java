/**
 * The IMED-RL agent and each of its steps, written once over any field.
 *
 * <pre>{@code
 * var agent = new ImedRl<>(Settings.of(Fields.EXACT, 2, 2), 42);
 * agent.reset(0);
 * agent.update(0, 0, Fields.EXACT.one(), 0);
 * List<Integer> actions = agent.allowedActions(0).actions();
 * }</pre>
 */
@NullMarked
package exactrl.imed;

import org.jspecify.annotations.NullMarked;
