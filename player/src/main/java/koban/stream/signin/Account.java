package koban.stream.signin;

import java.util.Optional;
import java.util.function.Consumer;

/** Whoever posts in the chat, and their token of the moment. */
public interface Account {
    /** Twitch asks for a check at the start and every hour. */
    long CHECK_MILLIS = 55 * 60_000;

    /** After the sign-in service failed to answer. */
    long RETRY_MILLIS = 60_000;

    /** Checks and renews the token when that is due, which takes the network. Call it often, from one thread. */
    void keepFresh(Consumer<String> notices);

    /** Empty while there is none that works. */
    Optional<String> token();

    /** The account's name, once the sign-in service has told it. */
    Optional<String> login();

    /** The chat would not take the token. */
    void refused();

    /** Why there will never be a token again, as a sentence. */
    Optional<String> lapse();
}
