export { Inventory } from './components/inventory.js'
export { Item } from './components/item.js'
export { countHeld, Give, inventory, Spend } from './systems/inventory.js'
