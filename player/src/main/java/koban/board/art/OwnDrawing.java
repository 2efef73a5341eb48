package koban.board.art;

import java.awt.geom.Rectangle2D;
import java.lang.ref.WeakReference;
import koban.board.pictures.OwnPicture;
import org.jspecify.annotations.Nullable;

/** A designer's picture. A feature's keeps its shape, and a terrain's is {@code stretched} over the tile. */
record OwnDrawing(WeakReference<OwnPicture> held, boolean stretched) implements Drawing {
    OwnDrawing(OwnPicture picture, boolean stretched) {
        this(picture.weakly(), stretched);
    }

    @Override
    public void draw(InkPen pen) {
        OwnPicture picture = held.get();
        if (picture == null) {
            return;
        }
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
