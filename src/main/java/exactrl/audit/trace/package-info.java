/** Judges the log of a floating-point IMED-RL agent against exact arithmetic, step by step. */
@NullMarked
package exactrl.audit.trace;

import org.jspecify.annotations.NullMarked;
