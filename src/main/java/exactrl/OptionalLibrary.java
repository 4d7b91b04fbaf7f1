package exactrl;

/** A library that does not come with exactrl, and what to add where it is missing. */
public enum OptionalLibrary {
  Z3("proofs", "tools.aqua:z3-turnkey:4.14.1", "tools.aqua.turnkey.z3"),
  ECHARTS("HTML pages", "org.mvnpm:echarts:6.0.0", "echarts"),
  PICOCLI("the command line", "info.picocli:picocli:4.7.7", "info.picocli"),
  PROGRESS_BAR("the command line", "me.tongfei:progressbar:0.10.2", "me.tongfei.progressbar"),
  JUNIT("ConformanceTests", "org.junit.jupiter:junit-jupiter:5.14.5", "org.junit.jupiter.api"),
  JQWIK("EdgeCases", "net.jqwik:jqwik:1.9.3", "net.jqwik.api"),
  HAMCREST("ExactMatchers", "org.hamcrest:hamcrest:3.0", "org.hamcrest");

  private final String feature;
  private final String artifact;
  private final String module;

  OptionalLibrary(String feature, String artifact, String module) {
    this.feature = feature;
    this.artifact = artifact;
    this.module = module;
  }

  public String advice() {
    return "for "
        + feature
        + ", add the dependency "
        + artifact
        + (getClass().getModule().isNamed() ? " and 'requires " + module + "'" : "");
  }

  /**
   * Asks for one of the library's classes, before code that uses the library is loaded.
   *
   * @throws IllegalStateException with the {@link #advice}, if this module cannot use that class
   */
  public void require(String className) {
    try {
      Class<?> found = Class.forName(className, false, getClass().getClassLoader());
      if (!getClass().getModule().canRead(found.getModule())) {
        throw new IllegalStateException(advice());
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(advice(), e);
    }
  }
}
