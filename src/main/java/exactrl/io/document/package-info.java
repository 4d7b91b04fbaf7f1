/**
 * A document as a tree whose nodes know their place, whatever its format.
 *
 * <pre>{@code
 * Node document = Documents.parse("example", "alpha: 0.4");
 * BigRational alpha = document.get("alpha").number();
 * }</pre>
 */
@NullMarked
package exactrl.io.document;

import org.jspecify.annotations.NullMarked;
