package exactrl.cli;

import exactrl.field.Field;
import exactrl.field.Fields;

/** The values of {@code --field}. */
enum FieldChoice {
  EXACT,
  DOUBLE;

  Field<?> field() {
    return this == EXACT ? Fields.EXACT : Fields.DOUBLE;
  }
}
