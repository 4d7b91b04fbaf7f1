/** Seeded generators crowded onto the edges of the definitions, and shrinkers for their cases. */
@NullMarked
package exactrl.cases;

import org.jspecify.annotations.NullMarked;
