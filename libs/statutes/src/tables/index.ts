export { acts, findAct, namesakesOf, type Act, type Extent } from './acts.js';
export { entriesOf, fileOf, type Entry, type ProvisionRef } from './entries.js';
export { findProvision, lookUp, type Lookup, type Provision } from './look-up.js';
export { isWithin, tableNumber, wholeOf } from './numbers.js';
export { partsOf } from './parts.js';
