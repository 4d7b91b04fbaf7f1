package exactrl.cli;

import exactrl.io.file.OutputKind;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the field of an option that names a file to write. A {@link Job} checks these paths before
 * its work starts, and takes every other path on its command line for an input.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
@interface Writes {
  OutputKind value();
}
