package exactrl;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Caps every property's tries at the system property {@code mostTries}, if it is set. Mutation
 * testing runs a property hundreds of times, and jqwik's own default yields to an annotation.
 */
public final class FewerTries implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    int most = Integer.getInteger("mostTries", Integer.MAX_VALUE);
    if (context.attributes().tries().orElse(0) > most) {
      context.attributes().setTries(most);
    }
    return property.execute();
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
