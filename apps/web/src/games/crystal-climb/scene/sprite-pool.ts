import { Container, Sprite, type Texture } from 'pixi.js'

/** Sprites for things that need no identity. Each pass takes as many as it needs, and `finish` hides the rest. */
export class SpritePool {
  readonly view = new Container<Sprite>()
  #taken = 0

  constructor(parent: Container) {
    parent.addChild(this.view)
  }

  take(texture: Texture): Sprite {
    const sprite = this.view.children[this.#taken++] ?? this.view.addChild(new Sprite())
    if (sprite.texture !== texture) {
      sprite.texture = texture
      sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0, y: 0 })
    }
    sprite.visible = true
    return sprite
  }

  finish(): void {
    const { children } = this.view
    for (let at = this.#taken; at < children.length && children[at].visible; at++)
      children[at].visible = false
    this.#taken = 0
  }
}
