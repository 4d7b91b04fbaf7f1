package exactrl.check;

import exactrl.io.document.JsonObject;

/**
 * What a certificate says, whether or not it holds.
 *
 * @param verdict "proved" or "refuted"
 * @param terms the numbers of the statement, such as the states and α
 */
public record Certified(String verdict, JsonObject terms) {}
