package koban.stream.signin;

/** Its message is a sentence for the streamer, and holds no token. */
public final class SignInException extends Exception {
    private final String refusal;

    /** The service gave no usable answer, and may next time. */
    SignInException(String sentence) {
        this(sentence, "");
    }

    /** The service said no, for the cause that it names. */
    SignInException(String sentence, String refusal) {
        super(sentence);
        this.refusal = refusal;
    }

    boolean isRefusal() {
        return !refusal.isEmpty();
    }

    /** In lower case. */
    String refusal() {
        return refusal;
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }
}
