package koban.stream.irc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import javax.net.ServerSocketFactory;

/** A server on loopback that answers as Twitch's documentation says Twitch does, for the channel {@code #town}. */
public final class LoopbackTwitch implements AutoCloseable {
    public static final String TOKEN = "g00dt0ken";

    /** Every line received, over all connections. */
    public final List<String> received = new CopyOnWriteArrayList<>();

    public final LoopbackRoom room = new LoopbackRoom();

    /** Which tokens may log in. */
    public volatile Predicate<String> accepts = TOKEN::equals;

    volatile boolean bansAccount;
    volatile boolean answersPosts = true;
    final AtomicInteger connections = new AtomicInteger();
    volatile boolean dropsNextPost;

    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final ServerSocket server;
    private volatile Socket client;

    public LoopbackTwitch() throws IOException {
        this(ServerSocketFactory.getDefault());
    }

    LoopbackTwitch(ServerSocketFactory sockets) throws IOException {
        server = sockets.createServerSocket(0, 5, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        Thread thread = new Thread(this::accept, "loopback-twitch");
        thread.setDaemon(true);
        thread.start();
    }

    /** Takes from a queue until something matches, and fails if nothing does for a minute. */
    public static <T> T await(BlockingQueue<T> queue, Predicate<T> wanted) {
        try {
            for (T next; (next = queue.poll(1, TimeUnit.MINUTES)) != null; ) {
                if (wanted.test(next)) {
                    return next;
                }
            }
            throw new AssertionError("nothing came that matched");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public String uri(String scheme) {
        return scheme + "://127.0.0.1:" + server.getLocalPort();
    }

    public String awaitLine(String start) {
        return await(unread, line -> line.startsWith(start));
    }

    public String awaitPost() {
        return awaitLine("PRIVMSG #town :").substring("PRIVMSG #town :".length());
    }

    /** Someone speaks in the channel; the tags may be empty. */
    public void chat(String tags, String nick, String text) {
        send((tags.isEmpty() ? "" : "@" + tags + " ") + ":" + nick + "!" + nick + "@" + nick
                + ".tmi.twitch.tv PRIVMSG #town :" + text);
    }

    synchronized void send(String line) {
        try {
            client.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void drop() throws IOException {
        client.close();
    }

    @Override
    public void close() throws IOException {
        server.close();
        if (client != null) {
            drop();
        }
    }

    private void accept() {
        while (!server.isClosed()) {
            try (Socket socket = server.accept()) {
                socket.setTcpNoDelay(true);
                client = socket;
                connections.incrementAndGet();
                serve(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)));
            } catch (IOException | UncheckedIOException e) {
                unread.add("(lost)");
            }
        }
    }

    private void serve(BufferedReader in) throws IOException {
        String password = "";
        String nick = "";
        for (String line; (line = in.readLine()) != null; ) {
            String[] words = line.split(" ", 2);
            if (words[0].equals("PRIVMSG") && dropsNextPost) {
                dropsNextPost = false;
                return;
            }
            received.add(line);
            unread.add(line);
            switch (words[0]) {
                case "CAP" ->
                    send(":tmi.twitch.tv CAP * " + (line.contains("REQ") ? "ACK" : "LS")
                            + " :twitch.tv/tags twitch.tv/commands");
                case "PASS" -> password = words[1];
                case "NICK" -> {
                    nick = words[1];
                    if (!nick.startsWith("justinfan")
                            && !(password.startsWith("oauth:")
                                    && accepts.test(password.substring("oauth:".length())))) {
                        refuse(in);
                        return;
                    }
                    for (String number : List.of("001", "002", "003", "004", "375", "372", "376")) {
                        send(":tmi.twitch.tv " + number + " " + nick + " :-");
                    }
                }
                case "JOIN" -> join(nick);
                case "PRIVMSG" -> {
                    if (answersPosts) {
                        send(room.post(line.split(" :", 2)[1]));
                    }
                }
                case "PING" -> send(":tmi.twitch.tv PONG tmi.twitch.tv " + words[1]);
                default -> {}
            }
        }
    }

    /** The room's state comes first, so that no test's first post can overtake it. */
    private void join(String nick) {
        boolean anonymous = nick.startsWith("justinfan");
        if (bansAccount && !anonymous) {
            send("@msg-id=msg_banned :tmi.twitch.tv NOTICE #town :You are permanently banned from talking in town.");
            return;
        }
        if (!anonymous) {
            send(room.userState(""));
        }
        send(room.roomState());
        send(":" + nick + "!" + nick + "@" + nick + ".tmi.twitch.tv JOIN #town");
    }

    /** Closing with lines unread would reset the connection, and might take the notice with it. */
    private void refuse(BufferedReader in) throws IOException {
        send(":tmi.twitch.tv NOTICE * :Login authentication failed");
        client.shutdownOutput();
        in.lines().forEach(received::add);
    }
}
