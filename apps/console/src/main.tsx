import { render } from 'preact';
import { messageOf } from './api/refusal.js';
import { App } from './shell/app.js';
import { returnFromIssuer } from './sign-in/oidc.js';
import { takeSignInLink } from './sign-in/session.js';
import './styles/index.css';

takeSignInLink();
addEventListener('hashchange', takeSignInLink);
// A file that misses its drop zone would otherwise replace the page.
for (const type of ['dragover', 'drop'] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());

const signInFault = await returnFromIssuer().then(() => undefined, messageOf);
render(<App signInFault={signInFault} />, document.body.appendChild(document.createElement('div')));
