import lectern from 'lectern';

export default { integrations: [lectern()] };
