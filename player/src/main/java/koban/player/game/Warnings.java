package koban.player.game;

import java.util.Optional;
import koban.board.art.Art;
import koban.map.Direction;
import koban.map.Feature;
import koban.map.Pos;
import koban.map.TileMap;
import koban.player.hud.Line;
import koban.rules.PlayerView;
import koban.rules.Status;

/** The steps that a player is asked about first. Judged from the view, so a warning gives nothing away. */
final class Warnings {
    private Warnings() {}

    static Optional<Line> before(PlayerView view, Direction direction) {
        int cost = view.cost(direction);
        Pos to = view.at().step(direction);
        long left = (long) view.energy() + view.buyableEnergy() - cost;
        if (cost == TileMap.BLOCKED || left < 0 || view.isFighting() || view.status() != Status.PLAYING) {
            return Optional.empty();
        }
        boolean last = !to.equals(view.treasure()) && left < cheapestStepFrom(view, to) && !promisesEnergy(view, to);
        if (cost > view.energy()) {
            int lacking = cost - view.energy();
            return Optional.of(new Line(
                    Art.RYO,
                    "That step costs " + cost + (last ? ", and would be your last" : "") + ". Take it again to buy the "
                            + lacking + " energy that you lack for " + (long) lacking * view.energyPrice() + " ryo."));
        }
        return last
                ? Optional.of(new Line(Art.ENERGY, "That step spends your last energy. Take it again if you are sure."))
                : Optional.empty();
    }

    private static int cheapestStepFrom(PlayerView view, Pos tile) {
        return Direction.ALL.stream()
                .mapToInt(direction -> view.cost(tile.x() + direction.dx(), tile.y() + direction.dy()))
                .filter(cost -> cost > 0)
                .min()
                .orElse(1);
    }

    private static boolean promisesEnergy(PlayerView view, Pos tile) {
        return view.feature(tile.x(), tile.y()) instanceof Feature.Bonus bonus
                && bonus.energy() > 0
                && !view.isSpent(tile.x(), tile.y());
    }
}
