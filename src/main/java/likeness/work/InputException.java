package likeness.work;

/** A fault in what the user gave. The message is shown as it is, so it names the place, the cause and the cure. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
