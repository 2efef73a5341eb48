/** Signs a streamer in to Twitch, and keeps the token fresh and to itself. */
@NullMarked
package koban.stream.signin;

import org.jspecify.annotations.NullMarked;
