/** The name, signature and body of every definition, for the jobs that treat them alike. */
@NullMarked
package exactrl.catalog;

import org.jspecify.annotations.NullMarked;
