/** What a chat is to the live hunt: lines that come in, and posts that go out. */
@NullMarked
package koban.stream.chat;

import org.jspecify.annotations.NullMarked;
