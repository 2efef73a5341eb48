package koban.stream.irc;

import java.util.Optional;
import java.util.function.Consumer;
import koban.stream.chat.ChatStatus;
import koban.stream.signin.Account;
import org.jspecify.annotations.Nullable;

/** Decides whether a connection logs in to post, or only reads. For one thread. */
final class PostingRight {
    private final Login login;
    private final Consumer<String> notices;
    private boolean refusedBefore;
    private @Nullable String givenUp;
    private @Nullable String ban;

    PostingRight(Login login, Consumer<String> notices) {
        this.login = login;
        this.notices = notices;
    }

    void keepFresh() {
        login.account().ifPresent(account -> account.keepFresh(notices));
    }

    Pass pass() {
        return usablePass().orElseGet(Pass::anonymous);
    }

    /** Why no token will work again. */
    Optional<String> loss() {
        return login.account().flatMap(Account::lapse).or(() -> Optional.ofNullable(givenUp));
    }

    /** A token is checked only at login, so a renewed one is no reason to connect again. A withdrawn one is. */
    boolean wantsOtherThan(Pass inUse) {
        return inUse.mayPost() ? loss().isPresent() : usablePass().isPresent();
    }

    /** If the renewed token is refused too, renewing for ever would not help. */
    void refused() {
        if (refusedBefore) {
            givenUp = "Login authentication failed, even with a renewed token.";
        } else {
            login.account().ifPresent(Account::refused);
        }
        refusedBefore = true;
    }

    /** The account is banned from the channel, which anyone may still read. */
    void silence(String why) {
        ban = why;
    }

    void joined(Pass pass) {
        refusedBefore &= !pass.mayPost();
    }

    ChatStatus status(Pass pass) {
        String channel = login.channel();
        if (pass.mayPost()) {
            return new ChatStatus(ChatStatus.State.JOINED, "In " + channel + ", posting as " + pass.nick + ".");
        }
        if (login.account().isEmpty()) {
            return new ChatStatus(
                    ChatStatus.State.JOINED, "Reading " + channel + ". With no token, clues show only on screen.");
        }
        String why = ban != null
                ? ban
                : loss().map(lost -> lost + " Sign in with Twitch to post again.")
                        .orElse("The token has expired, and Koban will post again once it is renewed.");
        return new ChatStatus(ChatStatus.State.MUTED, "Only reading " + channel + ", with the clues on screen. " + why);
    }

    private Optional<Pass> usablePass() {
        return givenUp == null && ban == null ? login.pass() : Optional.empty();
    }
}
