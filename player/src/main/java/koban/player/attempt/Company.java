package koban.player.attempt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import org.jspecify.annotations.Nullable;

/** Those who race one map after another, in the order of their turns, with their tally. */
public record Company(List<Racer> racers) {
    public static final int FEWEST = 2;
    public static final int MOST = 4;

    public Company {
        racers = List.copyOf(racers);
        if (racers.size() < FEWEST || racers.size() > MOST) {
            throw new IllegalArgumentException("a race cannot have " + racers.size() + " seats");
        }
    }

    /** A person against a bot. */
    public static Company usual(AvatarLook avatar) {
        return new Company(List.of(Racer.person(avatar), new Racer(avatar, BotKind.EXPLORER))).ledBy(avatar);
    }

    /** The first seat gets this avatar, and the others those that follow it. */
    public Company ledBy(AvatarLook first) {
        AvatarLook[] all = AvatarLook.values();
        return new Company(IntStream.range(0, racers.size())
                .mapToObj(seat -> racers.get(seat).withAvatar(all[(first.ordinal() + seat) % all.length]))
                .toList());
    }

    /** Puts a person or a bot in a seat, or in a new last one. Another company starts another tally. */
    public Company withSeat(int seat, @Nullable BotKind bot) {
        List<Racer> others = new ArrayList<>(racers);
        AvatarLook avatar = seat < racers.size()
                ? others.remove(seat).avatar()
                : firstFree(AvatarLook.values(), racers, Racer::avatar);
        List<Racer> people = others.stream().filter(racer -> !racer.isBot()).toList();
        Racer newcomer = new Racer(avatar, bot);
        others.add(
                Math.min(seat, others.size()),
                bot == null ? newcomer.withKeys(firstFree(StepKeys.values(), people, Racer::keys)) : newcomer);
        return new Company(others).withoutTally();
    }

    public Company without(int seat) {
        List<Racer> others = new ArrayList<>(racers);
        others.remove(seat);
        return new Company(others).withoutTally();
    }

    public Company withName(int seat, String name) {
        List<Racer> named = new ArrayList<>(racers);
        named.set(seat, racers.get(seat).withName(name));
        return new Company(named);
    }

    public Company withoutTally() {
        return new Company(racers.stream().map(racer -> racer.withWins(0)).toList());
    }

    /**
     * Counts a finished race, and lets the next seat start. A race that was put aside may end after later ones, so its own
     * tally counts only where it was run by another company.
     */
    public Company after(Attempt race) {
        Company raced = new Company(race.racers());
        Company standing = members().equals(raced.members()) ? this : raced;
        AvatarLook winner =
                race.winner().map(seat -> race.racers().get(seat).avatar()).orElse(null);
        List<Racer> next = new ArrayList<>(standing.racers);
        next.replaceAll(racer -> racer.avatar() == winner ? racer.withWins(racer.wins() + 1) : racer);
        Collections.rotate(next, -1);
        return new Company(next);
    }

    /** Whether these are the same racers, whoever starts and whatever the tally. */
    public boolean isOf(List<Racer> others) {
        return members().equals(new Company(others).members());
    }

    public boolean hasTally() {
        return racers.stream().anyMatch(racer -> racer.wins() > 0);
    }

    /** As in "Fox 2, Ninja 1. Ninja starts the next race." */
    public String tally() {
        return racers.stream()
                        .sorted(Comparator.comparingInt(Racer::wins).reversed())
                        .map(racer -> racer.title() + " " + racer.wins())
                        .collect(Collectors.joining(", "))
                + ". " + racers.get(0).title() + " starts the next race.";
    }

    private Set<Racer> members() {
        return Set.copyOf(withoutTally().racers);
    }

    private static <T> T firstFree(T[] all, List<Racer> holders, Function<Racer, T> held) {
        List<T> taken = holders.stream().map(held).toList();
        return Arrays.stream(all)
                .filter(one -> !taken.contains(one))
                .findFirst()
                .orElseThrow();
    }
}
