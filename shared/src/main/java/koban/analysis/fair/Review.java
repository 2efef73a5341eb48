package koban.analysis.fair;

import java.util.List;
import java.util.stream.IntStream;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * For how long the win was sure in a game that has been played. Luck can make it sure again after a slip.
 *
 * @param outlooks one for each view
 * @param slips each action that threw a sure win away, in the order of play
 */
public record Review(List<Outlook> outlooks, List<Slip> slips) {
    /**
     * An action after which the win took luck.
     *
     * @param index that of the last view in which the win was sure
     * @param better what would have kept it so
     */
    public record Slip(int index, Action better) {}

    /** Of one seat's view before each action, and its view at the end. As slow as a hint for each. */
    public static Review of(List<PlayerView> views) {
        List<Outlook> outlooks = views.stream().map(Hints::outlook).toList();
        List<Slip> slips = IntStream.range(0, views.size() - 1)
                .filter(i -> outlooks.get(i) == Outlook.SURE && outlooks.get(i + 1) == Outlook.CHANCY)
                .boxed()
                .flatMap(i -> Hints.of(views.get(i)).map(hint -> new Slip(i, hint.action())).stream())
                .toList();
        return new Review(outlooks, slips);
    }

    public boolean wasSureThroughout() {
        return outlooks.stream().allMatch(outlook -> outlook == Outlook.SURE);
    }

    /** The last slip, which is the one that lost a lost game; null if there was none. */
    public @Nullable Slip slip() {
        return slips.isEmpty() ? null : slips.get(slips.size() - 1);
    }
}
