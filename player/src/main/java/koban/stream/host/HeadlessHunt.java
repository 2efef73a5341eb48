package koban.stream.host;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import koban.live.ground.HidingGround;
import koban.store.IoMessages;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.ChatStatus;
import koban.stream.irc.Login;

/** Hosts hunts with no window: the chat goes to one stream, and what is for the streamer alone to another. */
public final class HeadlessHunt {
    private static final int LONGEST_LINE = 4_096;

    private final Transcript transcript;
    private final HuntHost host;
    private volatile boolean chatEnded;

    public HeadlessHunt(HidingGround ground, long seed, int bots, boolean guests, PrintWriter out, PrintWriter err) {
        transcript = new Printed(out, err);
        host = HuntHost.keepingStats(ground, seed, transcript);
        host.setBots(bots);
        host.setGuests(guests);
    }

    /** Counts down so many seconds to each hunt. */
    public void repeatAfter(int seconds) {
        host.repeatAfter(seconds);
    }

    /** Reads lines {@code name: message}. Once they end, a running hunt is played out, and repeats go on. */
    public void hostLocally(Reader input) {
        Thread reader = new Thread(() -> read(input), "koban-input");
        reader.setDaemon(true);
        reader.start();
        new HuntLoop(host).runUntil(() -> chatEnded && host.isIdle());
    }

    /**
     * Stays in the channel until the program ends.
     *
     * @return false if the channel failed for good, which a notice has then explained
     */
    public boolean hostIn(Login login) {
        host.postTo(login.connect(new Chat.Listener() {
            @Override
            public void heard(ChatLine line) {
                host.hear(line);
            }

            @Override
            public void banned(Ban ban) {
                host.ban(ban);
            }

            @Override
            public void statusChanged(ChatStatus status) {
                transcript.notice(status.sentence());
                chatEnded = status.state() == ChatStatus.State.FAILED;
            }

            @Override
            public void noticed(String notice) {
                transcript.notice(notice);
            }
        }));
        new HuntLoop(host).runUntil(() -> chatEnded);
        return !chatEnded;
    }

    /** A character at a time, because a line of any length may come. */
    private void read(Reader input) {
        StringBuilder line = new StringBuilder();
        int number = 1;
        try {
            for (int c = input.read(); c >= 0; c = input.read()) {
                if (c == '\n') {
                    hear(line.toString(), number++);
                    line.setLength(0);
                } else if (line.length() < LONGEST_LINE) {
                    line.append((char) c);
                }
            }
            hear(line.toString(), number);
        } catch (IOException e) {
            transcript.notice("The input could not be read: " + IoMessages.reason(e) + ".");
        } finally {
            chatEnded = true;
        }
    }

    private void hear(String line, int number) {
        if (!line.isBlank()) {
            ChatLine.parseLocal(line)
                    .ifPresentOrElse(
                            host::hear,
                            () -> transcript.notice("Line " + number + " is skipped: write it as name: message."));
        }
    }

    private record Printed(PrintWriter out, PrintWriter err) implements Transcript {
        @Override
        public void viewerSaid(String name, String text) {
            print(out, name + ": " + text);
        }

        @Override
        public void huntSaid(String text) {
            viewerSaid(HUNT, text);
        }

        @Override
        public void notice(String text) {
            print(err, text);
        }

        private static void print(PrintWriter stream, String line) {
            stream.println(line);
            stream.flush();
        }
    }
}
