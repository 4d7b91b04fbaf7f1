/**
 * Judges the log of a floating-point IMED-RL agent against exact arithmetic, step by step.
 *
 * <pre>{@code
 * static TraceAudit audit(Path log) {
 *   return TraceReader.read(log, TraceAuditor::new).result();
 * }
 * }</pre>
 */
@NullMarked
package exactrl.audit.trace;

import org.jspecify.annotations.NullMarked;
