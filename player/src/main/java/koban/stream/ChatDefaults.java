package koban.stream;

import koban.store.Folders;
import koban.stream.irc.ChatServer;
import koban.stream.irc.Login;
import koban.stream.signin.SignInDesk;
import org.jspecify.annotations.Nullable;

/**
 * What the connection's form starts with. Any of the texts may be empty.
 *
 * @param desk null for a server that no one can sign in to
 * @param token used while its field is blank, and never put into it
 * @param clientId signs in with this application at once
 * @param guests false to turn Shared Chat's guests off, whatever was chosen last time
 */
public record ChatDefaults(
        ChatServer server,
        @Nullable SignInDesk desk,
        String channel,
        String nick,
        String token,
        String clientId,
        boolean staySignedIn,
        boolean guests) {
    /** Ready for Twitch, and connecting to nothing until asked. */
    static ChatDefaults twitch() {
        SignInDesk desk = ChatServer.TWITCH.signInDesk(null, Folders.data()).orElseThrow();
        return new ChatDefaults(ChatServer.TWITCH, desk, "", "", Login.tokenOfProcess(), "", false, true);
    }

    @Override
    public String toString() {
        return channel + " at " + server;
    }
}
