package exactrl.audit.trace;

/** A way in which a logged step differs from exact arithmetic. */
public enum Departure {
  /** The action is no exact minimiser, or passes over an untried action. */
  ACTION,
  /** The actions logged with index ln N are not those with exactly q = μ. */
  TIE,
  /** An index is off by more than {@link TraceAudit#INDEX_TOLERANCE}. */
  INDEX,
  /** Phi is off by more than {@link TraceAudit#PHI_TOLERANCE}. */
  PHI
}
