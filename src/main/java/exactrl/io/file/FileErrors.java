package exactrl.io.file;

import exactrl.InvalidInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words the failures of the file system for users. */
public final class FileErrors {
  public static final String NOT_UNICODE =
      "is not UTF-8 text; save it as UTF-8 (in Excel, as 'CSV UTF-8')";
  public static final String PICKLED =
      "pickled Python objects are refused, because loading them can run code;"
          + " save the array with dtype=float";

  private FileErrors() {}

  /** Why a file cannot be read or written, as an error that names it. */
  public static InvalidInputException failure(String file, IOException cause) {
    return new InvalidInputException(file, reason(cause));
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof CharacterCodingException
        || cause instanceof CharConversionException) {
      return NOT_UNICODE;
    }
    return String.valueOf(
        cause instanceof FileSystemException system ? system.getReason() : cause.getMessage());
  }
}
