package koban.stream.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import koban.live.Command;
import koban.live.CommandSyntax;
import koban.live.Find;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Order;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
import koban.live.stats.StatsBook;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Post;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a hunt with the chat's commands, saves its loot and announces it. It has no clock: something such as a
 * {@link Metronome} calls {@link #tick}. Any thread may call it.
 */
public final class HuntHost {
    private final CommandSyntax syntax;
    private final StatsBook stats;
    private final Transcript transcript;
    private final Inbox inbox = new Inbox();
    private final Answers answers;
    private final PracticeBots bots;
    private LiveHunt hunt;
    private volatile HuntView view;
    private volatile @Nullable Chat chat;
    private volatile int botCount;

    public HuntHost(HidingGround ground, long seed, StatsBook stats, Transcript transcript) {
        this.syntax = new CommandSyntax(ground.map().settings().live().prefix());
        this.stats = stats;
        this.transcript = transcript;
        this.answers = new Answers(ground, syntax.prefix(), stats);
        this.bots = new PracticeBots(ground, seed);
        this.hunt = LiveHunt.idle(ground, seed);
        this.view = hunt.view();
        if (!ground.hasRoom()) {
            transcript.notice(Announcer.whyNoRoom(ground));
        }
    }

    public CommandSyntax syntax() {
        return syntax;
    }

    public HuntView view() {
        return view;
    }

    public void setBots(int count) {
        botCount = count;
    }

    /** Where to post from now on, besides the transcript. */
    public void postTo(@Nullable Chat channel) {
        chat = channel;
    }

    /** Only commands are queued, so talk takes no room from them. */
    public void hear(ChatLine line) {
        transcript.viewerSaid(line.viewer().name(), line.text());
        syntax.parse(line.text())
                .ifPresent(command -> inbox.offer(new Order(line.viewer(), line.moderator(), command)));
    }

    /** Gives a command as the broadcaster. */
    public void command(Command command) {
        hear(ChatLine.local(ChatLine.HOST, syntax.spell(command)));
    }

    public synchronized void tick() {
        for (Order order : bots.orders(view, botCount)) {
            hear(new ChatLine(order.viewer(), false, syntax.spell(order.command())));
        }
        List<Order> orders = withoutStartsIfBackedUp(inbox.drain());
        LiveHunt.Tick tick = hunt.tick(orders);
        // The screen announces a find as much as the chat does, so both wait until the loot is on disk.
        stats.record(findsOf(tick.events()));
        hunt = tick.next();
        view = hunt.view();
        answers.passTick();
        tick.events().forEach(event -> postFor(event).ifPresent(this::say));
        orders.forEach(order -> answers.to(order).ifPresent(this::say));
    }

    /** Ends a running hunt, so that the chat is not left waiting, and leaves the chat. It may take a few seconds. */
    public synchronized void leave() {
        if (view.running()) {
            command(Command.Word.STOP);
            tick();
        }
        Chat channel = chat;
        if (channel != null) {
            channel.close();
        }
    }

    private List<Order> withoutStartsIfBackedUp(List<Order> orders) {
        Chat channel = chat;
        if (channel == null || !channel.isBackedUp()) {
            return orders;
        }
        List<Order> kept = new ArrayList<>(orders);
        if (kept.removeIf(order -> order.moderator() && order.command() == Command.Word.START)) {
            transcript.notice("No hunt can start until the announcements of earlier ones have reached the chat.");
        }
        return kept;
    }

    private static List<Find> findsOf(List<HuntEvent> events) {
        return events.stream()
                .filter(HuntEvent.Found.class::isInstance)
                .map(event -> ((HuntEvent.Found) event).find())
                .toList();
    }

    private Optional<Post> postFor(HuntEvent event) {
        if (event instanceof HuntEvent.Started started) {
            return Optional.of(Announcer.start(started.hunt(), syntax.prefix()));
        }
        if (event instanceof HuntEvent.CluesTold told) {
            return Optional.of(Announcer.clues(told.hunt()));
        }
        if (event instanceof HuntEvent.Found found) {
            return Optional.of(Announcer.find(found.find()));
        }
        if (event instanceof HuntEvent.Ended ended) {
            return Optional.of(Announcer.ending(ended));
        }
        return answers.to((HuntEvent.Refused) event);
    }

    private void say(Post post) {
        post.messages().forEach(transcript::huntSaid);
        Chat channel = chat;
        if (channel != null) {
            channel.post(post);
        }
    }
}
