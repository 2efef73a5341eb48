/** Fields, forms and notices that the editor's panels and dialogs are made of. */
@NullMarked
package koban.editor.controls;

import org.jspecify.annotations.NullMarked;
