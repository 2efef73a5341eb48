package koban.player.game;

import java.util.List;
import java.util.Optional;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.Status;

/**
 * Why a step was not taken at once.
 *
 * @param cry a word or two over the avatar, where the player is looking; may be empty
 */
record StepWarning(Sprite sprite, String cry, String text) {
    /** What a player is asked before a step. It is judged from the view, so it gives nothing away. */
    static Optional<StepWarning> before(PlayerView view, Direction direction) {
        int cost = view.cost(direction);
        Pos to = view.at().step(direction);
        long left = (long) view.energy() + view.buyableEnergy() - cost;
        if (cost == TileMap.BLOCKED || left < 0 || view.isFighting() || view.status() != Status.PLAYING) {
            return Optional.empty();
        }
        Pos end = view.feature(to.x(), to.y()) instanceof Feature.Portal portal ? portal.to() : to;
        boolean wins = to.equals(view.treasure())
                || (view.settings().sight() == null && view.mounds().equals(List.of(to)));
        boolean last = !wins && left < cheapestStepFrom(view, end) && !promisesEnergy(view, to);
        if (cost > view.energy()) {
            int lacking = cost - view.energy();
            return Optional.of(new StepWarning(
                    Art.RYO,
                    "Buy " + lacking + " energy?",
                    "That step costs " + cost + (last ? ", and may be your last" : "") + ". Take it again to buy the "
                            + lacking + " energy that you lack for " + (long) lacking * view.energyPrice() + " ryo."));
        }
        String text = "That step spends the last energy that you can use. Take it again if you are sure.";
        return last ? Optional.of(new StepWarning(Art.ENERGY, "Last step?", text)) : Optional.empty();
    }

    private static int cheapestStepFrom(PlayerView view, Pos tile) {
        return Direction.ALL.stream()
                .mapToInt(direction -> view.cost(tile.x() + direction.dx(), tile.y() + direction.dy()))
                .filter(cost -> cost != TileMap.BLOCKED)
                .map(cost -> cost == PlayerView.UNSEEN ? 1 : cost)
                .min()
                .orElse(1);
    }

    private static boolean promisesEnergy(PlayerView view, Pos tile) {
        return view.feature(tile.x(), tile.y()) instanceof Feature.Bonus bonus
                && bonus.energy() > 0
                && !view.isSpent(tile.x(), tile.y());
    }
}
