/** A Twitch channel, or any IRC channel, as a chat, through the Kitteh library. */
@NullMarked
package koban.stream.irc;

import org.jspecify.annotations.NullMarked;
