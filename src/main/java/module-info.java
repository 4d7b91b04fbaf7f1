/**
 * Exact verification of restless-bandit mean-field definitions and IMED-RL. Numbers are in {@link
 * exactrl.field}, the definitions in {@link exactrl.meanfield} and {@link exactrl.imed}, and files
 * in {@link exactrl.io}.
 */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module exactrl {
  requires transitive ch.obermuhlner.math.big;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.fasterxml.jackson.dataformat.csv;
  requires ejml.core;
  requires ejml.ddense;
  requires java.xml;
  requires jdk.zipfs;
  requires org.antlr.antlr4.runtime;
  requires org.apache.commons.rng.api;
  requires org.apache.commons.rng.sampling;
  requires org.objectweb.asm;
  requires org.yaml.snakeyaml;
  requires owasp.encoder;

  // OptionalLibrary says what to add where one of these is missing.
  requires static info.picocli;
  requires static me.tongfei.progressbar;
  requires static net.jqwik.api;
  requires static org.hamcrest;
  requires static org.jline.terminal;
  requires static org.junit.jupiter.api;
  requires static tools.aqua.turnkey.z3;

  exports exactrl;
  exports exactrl.analysis;
  exports exactrl.analysis.attractor;
  exports exactrl.analysis.finite;
  exports exactrl.analysis.index;
  exports exactrl.analysis.limit;
  exports exactrl.analysis.mdp;
  exports exactrl.audit;
  exports exactrl.audit.trace;
  exports exactrl.bound;
  exports exactrl.cases;
  exports exactrl.catalog;
  exports exactrl.certificate;
  exports exactrl.certificate.trap;
  exports exactrl.check;
  exports exactrl.claim;
  exports exactrl.claim.language;
  exports exactrl.conform;
  exports exactrl.define;
  exports exactrl.expression;
  exports exactrl.field;
  exports exactrl.fpcore;
  exports exactrl.imed;
  exports exactrl.io;
  exports exactrl.io.document;
  exports exactrl.learn;
  exports exactrl.linalg;
  exports exactrl.mdp;
  exports exactrl.meanfield;
  exports exactrl.numeral;
  exports exactrl.report;
  exports exactrl.report.audit;
  exports exactrl.report.claim;
  exports exactrl.report.conform;
  exports exactrl.report.html;
  exports exactrl.report.mdp;
  exports exactrl.report.page;
  exports exactrl.testkit;

  opens exactrl.cli to
      info.picocli;

  uses exactrl.catalog.Catalog.Standard;

  provides exactrl.catalog.Catalog.Standard with
      exactrl.catalog.standard.StandardDefinitions;
}
