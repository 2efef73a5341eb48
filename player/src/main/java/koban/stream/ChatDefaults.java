package koban.stream;

import koban.stream.irc.ChatServer;

/**
 * What the connection's form starts with. Any of the texts may be empty.
 *
 * @param token used while its field is blank, and never put into it
 */
public record ChatDefaults(ChatServer server, String channel, String nick, String token) {
    @Override
    public String toString() {
        return channel + " at " + server;
    }
}
