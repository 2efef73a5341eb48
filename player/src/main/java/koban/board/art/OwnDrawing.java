package koban.board.art;

import java.awt.geom.Rectangle2D;
import koban.board.pictures.OwnPicture;
import org.jspecify.annotations.Nullable;

/** A designer's picture. A feature's keeps its shape, and a terrain's is {@code stretched} over the tile. */
record OwnDrawing(OwnPicture picture, boolean stretched) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        double width = stretched ? 100 : Math.min(100, 100 * picture.aspect());
        double height = stretched ? 100 : width / picture.aspect();
        pen.paste(picture, new Rectangle2D.Double(50 - width / 2, 50 - height / 2, width, height));
    }

    /** In place of a feature's art. A bonus or a penalty keeps the tags with its amounts. */
    static Drawing insteadOf(Drawing art, @Nullable OwnPicture picture, boolean spent) {
        if (picture == null) {
            return art;
        }
        Drawing own = new OwnDrawing(picture, false);
        if (art instanceof Surprise surprise) {
            return new Surprise(own, surprise.gain(), surprise.energy(), surprise.ryo(), spent);
        }
        return spent ? new FeaturePictures.Faded(own) : own;
    }
}
