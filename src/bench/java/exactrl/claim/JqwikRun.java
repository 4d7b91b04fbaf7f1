package exactrl.claim;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoveryFilter;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** Runs the properties of one class in jqwik's engine, with no test launcher around it. */
final class JqwikRun
    implements EngineDiscoveryRequest, ConfigurationParameters, EngineExecutionListener {
  private final Class<?> properties;
  private int passed;

  private JqwikRun(Class<?> properties) {
    this.properties = properties;
  }

  /** Returns how many passed. */
  @SuppressWarnings("deprecation")
  static int of(Class<?> properties) {
    JqwikRun run = new JqwikRun(properties);
    for (TestEngine engine : ServiceLoader.load(TestEngine.class)) {
      if (engine.getId().equals("jqwik")) {
        TestDescriptor root = engine.discover(run, UniqueId.forEngine("jqwik"));
        engine.execute(new ExecutionRequest(root, run, run));
      }
    }
    return run.passed;
  }

  @Override
  public void executionFinished(TestDescriptor test, TestExecutionResult result) {
    passed += test.isTest() && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL ? 1 : 0;
  }

  @Override
  public <T extends DiscoverySelector> List<T> getSelectorsByType(Class<T> type) {
    DiscoverySelector selector = DiscoverySelectors.selectClass(properties);
    return type.isInstance(selector) ? List.of(type.cast(selector)) : List.of();
  }

  @Override
  public <T extends DiscoveryFilter<?>> List<T> getFiltersByType(Class<T> type) {
    return List.of();
  }

  @Override
  public ConfigurationParameters getConfigurationParameters() {
    return this;
  }

  /** An empty name turns off the database of failures, which would be written to disk. */
  @Override
  public Optional<String> get(String key) {
    return key.endsWith("database") ? Optional.of("") : Optional.empty();
  }

  @Override
  public Optional<Boolean> getBoolean(String key) {
    return Optional.empty();
  }

  @Override
  @SuppressWarnings("deprecation")
  public int size() {
    return 0;
  }

  @Override
  public Set<String> keySet() {
    return Set.of();
  }
}
